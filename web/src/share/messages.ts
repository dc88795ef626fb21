import type { Language } from "../i18n/language";
import { defineMessages } from "../i18n/messages";
import { LinkError, MOST_LINK_MB } from "./link";

const messages = defineMessages({
  en: {
    damaged: "This link is damaged or cut short, so it was not opened. Ask for the whole link again.",
    newer: "This link was made by a newer version of rosplay. Reload the page, or open it where it was made.",
    tooLarge: `This is too large for a link, which holds at most ${MOST_LINK_MB} MB. Pass the template on as a file.`,
  },
  zh: {
    damaged: "此链接已损坏或不完整，未能打开。请重新获取完整的链接。",
    newer: "此链接由更新版本的 rosplay 生成。请刷新页面，或在生成它的站点上打开。",
    tooLarge: `内容过大，链接最多容纳 ${MOST_LINK_MB} MB。请改用文件传递模板。`,
  },
  ja: {
    damaged: "このリンクは壊れているか途中で切れているため、開けませんでした。リンク全体をもう一度入手してください。",
    newer:
      "このリンクは新しいバージョンの rosplay で作られています。ページを再読み込みするか、作成元のサイトで開いてください。",
    tooLarge: `リンクに入る上限の ${MOST_LINK_MB} MB を超えています。テンプレートはファイルで渡してください。`,
  },
});

/** Says why `decodeLink` or `encodeLink` failed, and what to do. */
export function explainLinkFailure(problem: unknown, language: Language): string {
  return messages[language][problem instanceof LinkError ? problem.reason : "damaged"];
}
