// What the command itself says about files. Help and usage errors are in English only.

import { plural } from "../i18n/plural";
import { settings } from "./settings";

const en = {
  notFound: "There is no such file. Check the path.",
  folder: "This is a folder. Name the files in it.",
  denied: "Permission to read this file was denied.",
  tooLarge: (megabytes: number) => `This file is larger than ${megabytes} MB, far more than ROS takes.`,
  binary: (_: string) => "This is not a text file.",
  unsupported: (encoding: string) =>
    `This file is not UTF-8: it looks like ${encoding}. Save it as UTF-8 and try again.`,
  orGiveEncoding: (label: string) => ` Or add --encoding ${label}.`,
  damaged: (encoding: string) => `This file is ${encoding} with invalid bytes in it. Save it as UTF-8 and try again.`,
  notInEncoding: (encoding: string) =>
    `This file is not valid ${encoding}. Give another --encoding, or save it as UTF-8.`,
  checked: (files: number, errors: number, warnings: number) =>
    `Checked ${plural(files, "file")}: ${plural(errors, "error")}, ${plural(warnings, "warning")}.`,
};

const zh: typeof en = {
  notFound: "没有这个文件。请检查路径。",
  folder: "这是文件夹。请指定其中的文件。",
  denied: "没有读取此文件的权限。",
  tooLarge: (megabytes) => `文件超过 ${megabytes} MB，远大于 ROS 的上限。`,
  binary: () => "这不是文本文件。",
  unsupported: (encoding) => `文件编码不是 UTF-8，看起来是 ${encoding}。请另存为 UTF-8 后重试。`,
  orGiveEncoding: (label) => `也可以加上 --encoding ${label}。`,
  damaged: (encoding) => `文件是 ${encoding} 编码，但含有无效字节。请另存为 UTF-8 后重试。`,
  notInEncoding: (encoding) => `文件不是有效的 ${encoding} 编码。请换一个 --encoding，或另存为 UTF-8。`,
  checked: (files, errors, warnings) => `已检查 ${files} 个文件：${errors} 个错误，${warnings} 个警告。`,
};

const ja: typeof en = {
  notFound: "ファイルがありません。パスを確認してください。",
  folder: "これはフォルダーです。中のファイルを指定してください。",
  denied: "このファイルを読み取る権限がありません。",
  tooLarge: (megabytes) => `ファイルが ${megabytes} MB を超えており、ROS の上限を大きく上回っています。`,
  binary: () => "テキストファイルではありません。",
  unsupported: (encoding) => `UTF-8 ではなく ${encoding} のようです。UTF-8 で保存し直してください。`,
  orGiveEncoding: (label) => `または --encoding ${label} を指定してください。`,
  damaged: (encoding) => `${encoding} ですが、不正なバイトを含んでいます。UTF-8 で保存し直してください。`,
  notInEncoding: (encoding) => `${encoding} として読めません。別の --encoding を指定するか、UTF-8 で保存してください。`,
  checked: (files, errors, warnings) =>
    `${files} 個のファイルをチェックしました：エラー ${errors} 件、警告 ${warnings} 件。`,
};

/** The words in the language of --lang. */
export const say = () => ({ en, zh, ja })[settings.language];
