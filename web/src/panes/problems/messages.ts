import { defineMessages } from "../../i18n/messages";

export const messages = defineMessages({
  en: {
    error: "Error",
    warning: "Warning",
    info: "Note",
    position: (line: number, column: number) => `Line ${line}, column ${column}`,
    enter: (name: string) => `Set ${name}`,
    more: (count: number) => `Show more (${count} left)`,
    none: "No problems.",
  },
  zh: {
    error: "错误",
    warning: "警告",
    info: "提示",
    position: (line, column) => `第 ${line} 行，第 ${column} 列`,
    enter: (name) => `填写 ${name}`,
    more: (count) => `显示更多（还有 ${count} 条）`,
    none: "没有问题。",
  },
  ja: {
    error: "エラー",
    warning: "警告",
    info: "情報",
    position: (line, column) => `${line} 行 ${column} 列`,
    enter: (name) => `${name} を入力`,
    more: (count) => `さらに表示（残り ${count} 件）`,
    none: "問題はありません。",
  },
});
