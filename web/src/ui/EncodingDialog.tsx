import { useId, useMemo, useState } from "preact/hooks";
import { type EncodingOffer, LEGACY_ENCODINGS } from "../files/encodings";
import { defineMessages, useMessages } from "../i18n/messages";
import { Dialog } from "./Dialog";

const messages = defineMessages({
  en: {
    title: (name: string) => `Open ${name}`,
    about: (encoding: string) =>
      `This file is not UTF-8: it looks like ${encoding}. Check that these lines read correctly. Save will write it as UTF-8.`,
    encoding: "Encoding",
    preview: "Preview",
    invalid: "The file has bytes that are not valid in this encoding, shown as \uFFFD. Choose another.",
    open: "Open",
    cancel: "Cancel",
  },
  zh: {
    title: (name) => `打开 ${name}`,
    about: (encoding) => `文件编码不是 UTF-8，看起来是 ${encoding}。请确认下面几行显示正常。保存时将写为 UTF-8。`,
    encoding: "编码",
    preview: "预览",
    invalid: "文件含有在此编码下无效的字节（显示为 \uFFFD）。请选择其他编码。",
    open: "打开",
    cancel: "取消",
  },
  ja: {
    title: (name) => `${name} を開く`,
    about: (encoding) =>
      `UTF-8 ではなく ${encoding} のようです。次の行が正しく読めるか確認してください。保存は UTF-8 で行います。`,
    encoding: "文字コード",
    preview: "プレビュー",
    invalid: "この文字コードでは不正なバイトがあります（\uFFFD と表示）。別の文字コードを選んでください。",
    open: "開く",
    cancel: "キャンセル",
  },
});

const PREVIEW_LINES = 10;
const PREVIEW_COLUMNS = 120;

/** Shows the lines that depend on the encoding, or else those that it cannot read. */
export function EncodingDialog({ name, bytes, likeliest, answer }: EncodingOffer) {
  const text = useMessages(messages);
  const id = useId();
  const [encoding, setEncoding] = useState<string>(likeliest);
  const decoded = useMemo(() => new TextDecoder(LEGACY_ENCODINGS[encoding]).decode(bytes), [bytes, encoding]);
  const isValid = !decoded.includes("\uFFFD");
  const telling = isValid ? /\P{ASCII}/u : /\uFFFD/;
  const lines = decoded.split(/\r\n?|\n/).flatMap((line, index) => {
    const at = line.search(telling);
    const start = Math.max(0, at - PREVIEW_COLUMNS / 3);
    return at < 0 ? [] : `${String(index + 1).padStart(4)}  ${line.slice(start, start + PREVIEW_COLUMNS).trim()}`;
  });
  return (
    <Dialog title={text.title(name)} onClose={() => answer(undefined)}>
      <p>{text.about(likeliest)}</p>
      <div class="dialog-form">
        <label for={id}>{text.encoding}</label>
        <select id={id} class="input" value={encoding} onChange={(event) => setEncoding(event.currentTarget.value)}>
          {Object.keys(LEGACY_ENCODINGS).map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <figure class="dialog-preview" aria-label={text.preview}>
          {lines.slice(0, PREVIEW_LINES).join("\n")}
        </figure>
        {!isValid && (
          <div class="notice danger" role="alert">
            <p>{text.invalid}</p>
          </div>
        )}
        <div class="dialog-buttons">
          <button type="button" class="button" onClick={() => answer(undefined)}>
            {text.cancel}
          </button>
          <button type="button" class="button primary" autofocus disabled={!isValid} onClick={() => answer(decoded)}>
            {text.open}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
