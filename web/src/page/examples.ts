import blank from "../../examples/blank.yaml";
import conditions from "../../examples/conditions.yaml";
import count from "../../examples/count.yaml";
import countedReferences from "../../examples/counted-references.yaml";
import deletionPolicy from "../../examples/deletion-policy.yaml";
import functions from "../../examples/functions.yaml";
import indexPairing from "../../examples/index-pairing.yaml";
import localsMappingsRules from "../../examples/locals-mappings-rules.yaml";
import moduleUser from "../../examples/module.yaml";
import moduleNetwork from "../../examples/module-network.yaml";
import nestedStack from "../../examples/nested-stack.yaml";
import network from "../../examples/network.ros.json";
import parallelCount from "../../examples/parallel-count.yaml";
import parameterForm from "../../examples/parameter-form.yaml";
import renameHazard from "../../examples/rename-hazard.yaml";
import scaleOut from "../../examples/scale-out.yaml";
import terraform from "../../examples/terraform.yaml";
import waitCondition from "../../examples/wait-condition.yaml";
import webStack from "../../examples/web-stack.yaml";
import type { View } from "../engine/types";
import type { Language } from "../i18n/language";

export interface Example {
  template: string;
  files?: Record<string, string>;
  /** The view that shows its point best. */
  view?: View;
  words: Record<Language, [title: string, summary: string]>;
}

export const FIRST_EXAMPLE: Example = {
  template: webStack,
  view: "preview",
  words: {
    en: ["A web stack", "Servers in two zones, behind a load balancer"],
    zh: ["Web 应用资源栈", "两个可用区的服务器，加上负载均衡"],
    ja: ["Web スタック", "2 つのゾーンのサーバーとロードバランサー"],
  },
};

export const EXAMPLES: Record<"count" | "language" | "parts" | "lifecycle", Example[]> = {
  count: [
    FIRST_EXAMPLE,
    {
      template: count,
      words: {
        en: ["Count", "One declaration, several resources"],
        zh: ["Count 基础", "一份声明，多个资源"],
        ja: ["Count の基本", "1 つの宣言から複数のリソースを作成"],
      },
    },
    {
      template: indexPairing,
      words: {
        en: ["Pairing by index", "Each server gets its own address"],
        zh: ["按索引配对", "每台服务器绑定各自的 IP"],
        ja: ["インデックスで対応付け", "各サーバーに専用のアドレスを割り当て"],
      },
    },
    {
      template: countedReferences,
      words: {
        en: ["References to counted resources", "Ref, GetAtt and DependsOn become lists"],
        zh: ["引用带 Count 的资源", "Ref、GetAtt 和 DependsOn 展开为列表"],
        ja: ["Count 付きリソースの参照", "Ref、GetAtt、DependsOn がリストに展開"],
      },
    },
    {
      template: parallelCount,
      words: {
        en: ["ParallelCount", "Create N instances, at most P at a time"],
        zh: ["ParallelCount 并发控制", "创建 N 个实例，同时最多 P 个"],
        ja: ["ParallelCount（同時実行数）", "N 個のインスタンスを最大 P 個ずつ作成"],
      },
    },
  ],
  language: [
    {
      template: conditions,
      view: "resolved",
      words: {
        en: ["Conditions", "One template for test and production"],
        zh: ["条件", "一个模板兼顾测试与生产环境"],
        ja: ["条件", "テストと本番を 1 つのテンプレートで"],
      },
    },
    {
      template: localsMappingsRules,
      view: "resolved",
      words: {
        en: ["Locals, mappings and rules", "Name values, look them up, check them"],
        zh: ["局部变量、映射与规则", "为值命名、查表、校验参数"],
        ja: ["ローカル値・マッピング・ルール", "値の命名、表の参照、入力の検証"],
      },
    },
    {
      template: parameterForm,
      view: "resolved",
      words: {
        en: ["A parameter form", "Groups, languages and constraints"],
        zh: ["参数表单", "分组、多语言与约束"],
        ja: ["パラメータフォーム", "グループ、多言語、制約"],
      },
    },
    {
      template: functions,
      view: "resolved",
      words: {
        en: ["Functions", "Split a network, compute outputs"],
        zh: ["函数", "划分网段，计算输出"],
        ja: ["関数", "ネットワークの分割と出力の計算"],
      },
    },
    {
      template: network,
      words: {
        en: ["A JSON template", "A server and its network"],
        zh: ["JSON 模板", "一台服务器及其网络"],
        ja: ["JSON テンプレート", "サーバーとそのネットワーク"],
      },
    },
    {
      template: blank,
      words: {
        en: ["Blank template", "Start from nothing"],
        zh: ["空白模板", "从零开始"],
        ja: ["空のテンプレート", "ゼロから書き始める"],
      },
    },
  ],
  parts: [
    {
      template: nestedStack,
      view: "preview",
      words: {
        en: ["Nested stacks", "A child stack for each team"],
        zh: ["嵌套资源栈", "每个团队一个子资源栈"],
        ja: ["ネストされたスタック", "チームごとに子スタックを作成"],
      },
    },
    {
      template: moduleUser,
      files: { "MODULE::Shop::Base::Network": moduleNetwork },
      view: "resolved",
      words: {
        en: ["A module", "A project of two files"],
        zh: ["模块", "由两个文件组成的项目"],
        ja: ["モジュール", "2 つのファイルからなるプロジェクト"],
      },
    },
    {
      template: terraform,
      words: {
        en: ["A Terraform workspace", "Its blocks as a graph, with a module inside"],
        zh: ["Terraform 类型模板", "把各个块画成依赖图，可展开模块"],
        ja: ["Terraform ワークスペース", "ブロックをグラフにし、モジュールの中も表示"],
      },
    },
  ],
  lifecycle: [
    {
      template: deletionPolicy,
      words: {
        en: ["DeletionPolicy", "Keep the data when the stack goes"],
        zh: ["DeletionPolicy 删除策略", "删除资源栈时保留数据"],
        ja: ["DeletionPolicy（削除ポリシー）", "スタックを削除してもデータを残す"],
      },
    },
    {
      template: waitCondition,
      words: {
        en: ["Install script with a WaitCondition", "A script reports SUCCESS or FAILURE"],
        zh: ["安装脚本与 WaitCondition", "由脚本报告 SUCCESS 或 FAILURE"],
        ja: ["インストールと WaitCondition", "スクリプトが SUCCESS か FAILURE を通知"],
      },
    },
    {
      template: scaleOut,
      words: {
        en: ["Scale-out in Full mode", "Wait only for the new servers"],
        zh: ["Full 模式扩容", "只等待新增的服务器"],
        ja: ["Full モードでのスケールアウト", "追加したサーバーだけを待つ"],
      },
    },
    {
      template: renameHazard,
      words: {
        en: ["The rename hazard", "Adding Count deletes a resource"],
        zh: ["重命名风险", "添加 Count 会删除原有资源"],
        ja: ["名前が変わる落とし穴", "Count を追加するとリソースが削除される"],
      },
    },
  ],
};

/** Work that began as an example is named after it, in whichever language was in use then. */
export function exampleNamed(name: string | undefined): Example | undefined {
  const hasName = ({ words }: Example) => Object.values(words).some(([title]) => title === name);
  return Object.values(EXAMPLES).flat().find(hasName);
}

export function translateName(name: string | undefined, language: Language): string | undefined {
  return exampleNamed(name)?.words[language][0] ?? name;
}
