import type { Language } from "../i18n/language";

/** CodeMirror's own words, by their English. `$` is replaced by a number. */
const TRANSLATIONS: Record<string, { zh: string; ja: string }> = {
  Find: { zh: "查找", ja: "検索" },
  Replace: { zh: "替换为", ja: "置換後の文字列" },
  next: { zh: "下一个", ja: "次へ" },
  previous: { zh: "上一个", ja: "前へ" },
  all: { zh: "全部", ja: "すべて" },
  "match case": { zh: "区分大小写", ja: "大文字と小文字を区別" },
  regexp: { zh: "正则表达式", ja: "正規表現" },
  "by word": { zh: "全字匹配", ja: "単語単位" },
  replace: { zh: "替换", ja: "置換" },
  "replace all": { zh: "全部替换", ja: "すべて置換" },
  close: { zh: "关闭", ja: "閉じる" },
  "current match": { zh: "当前匹配项", ja: "現在の一致" },
  "on line": { zh: "所在行", ja: "行" },
  "replaced $ matches": { zh: "已替换 $ 处", ja: "$ 件を置換しました" },
  "replaced match on line $": { zh: "已替换第 $ 行的匹配项", ja: "$ 行目の一致を置換しました" },
  "Go to line": { zh: "跳转到行", ja: "行へ移動" },
  go: { zh: "跳转", ja: "移動" },
  "Fold line": { zh: "折叠此行", ja: "行を折りたたむ" },
  "Unfold line": { zh: "展开此行", ja: "行を展開" },
  "Folded lines": { zh: "已折叠的行", ja: "折りたたんだ行" },
  "Unfolded lines": { zh: "已展开的行", ja: "展開した行" },
  to: { zh: "至", ja: "〜" },
  "folded code": { zh: "已折叠的代码", ja: "折りたたまれたコード" },
  unfold: { zh: "展开", ja: "展開" },
  Completions: { zh: "补全建议", ja: "補完候補" },
  "Control character": { zh: "控制字符", ja: "制御文字" },
  "Selection deleted": { zh: "已删除所选内容", ja: "選択範囲を削除しました" },
  "$ unchanged lines": { zh: "$ 行未更改", ja: "変更のない $ 行" },
};

export function phrases(language: Language): Record<string, string> {
  if (language === "en") return {};
  return Object.fromEntries(Object.entries(TRANSLATIONS).map(([english, words]) => [english, words[language]]));
}
