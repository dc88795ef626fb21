import { defineMessages } from "../../i18n/messages";

export const messages = defineMessages({
  en: {
    label: "Template",
    tabHint: "To leave the editor, press Escape and then Tab.",
    placeholder: "Type or paste a ROS template, in YAML or JSON.",
    value: "Value",
    vendorPage: "Alibaba Cloud’s documentation",
    definitionHint: "F12 goes to the definition",
  },
  zh: {
    label: "模板内容",
    tabHint: "要离开编辑器，请先按 Esc，再按 Tab。",
    placeholder: "输入或粘贴 ROS 模板（YAML 或 JSON）。",
    value: "当前值",
    vendorPage: "阿里云文档",
    definitionHint: "按 F12 跳转到定义",
  },
  ja: {
    label: "テンプレート",
    tabHint: "エディターから出るには、Esc を押してから Tab を押します。",
    placeholder: "ROS テンプレート（YAML または JSON）を入力するか、貼り付けてください。",
    value: "現在の値",
    vendorPage: "Alibaba Cloud のドキュメント",
    definitionHint: "F12 で定義へ移動",
  },
});
