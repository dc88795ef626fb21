import { defineMessages } from "../../i18n/messages";
import { plural } from "../../i18n/plural";

const count = (listed: number, more?: boolean) => `${listed}${more ? "+" : ""}`;

export const messages = defineMessages({
  en: {
    title: "Variants",
    summary: (listed: number, more: boolean | undefined, failing: number) =>
      `${count(listed, more)} variants${failing ? `, ${failing} with errors` : ""}`,
    intro: "Each stack that the parameters can make of this template. Loading one enters its choices in the form.",
    more: (listed: number) => `There are more than these ${listed}.`,
    choices: "Choices",
    resources: "Resources",
    shared: (total: number) => `All have the same ${plural(total, "resource")}, and besides:`,
    nothingElse: "Nothing else",
    total: (total: number) => plural(total, "resource"),
    errors: (total: number) => plural(total, "error"),
    warnings: (total: number) => plural(total, "new warning"),
    load: "Load",
    present: "Current",
    undo: (values: string) => `Undo ${values}`,
  },
  zh: {
    title: "变体",
    summary: (listed, more, failing) => `${count(listed, more)} 种变体${failing ? `，${failing} 种有错误` : ""}`,
    intro: "参数的不同取值可以让此模板变成下列资源栈。载入其中一个，会把它的取值填入表单。",
    more: (listed) => `除这 ${listed} 种之外还有更多。`,
    choices: "取值",
    resources: "资源",
    shared: (total) => `都含有相同的 ${total} 个资源，此外还有：`,
    nothingElse: "没有其他资源",
    total: (total) => `${total} 个资源`,
    errors: (total) => `${total} 个错误`,
    warnings: (total) => `${total} 个新警告`,
    load: "载入",
    present: "当前",
    undo: (values) => `撤销 ${values}`,
  },
  ja: {
    title: "バリエーション",
    summary: (listed, more, failing) => `${count(listed, more)} 通り${failing ? `、うち ${failing} 通りにエラー` : ""}`,
    intro:
      "パラメーターの値によって、このテンプレートは次のスタックになります。読み込むと、その値がフォームに入ります。",
    more: (listed) => `この ${listed} 通りのほかにもあります。`,
    choices: "値",
    resources: "リソース",
    shared: (total) => `共通の ${total} 個のリソースに加えて：`,
    nothingElse: "ほかにはありません",
    total: (total) => `リソース ${total} 個`,
    errors: (total) => `エラー ${total} 件`,
    warnings: (total) => `新しい警告 ${total} 件`,
    load: "読み込む",
    present: "現在",
    undo: (values) => `${values} を元に戻す`,
  },
});
