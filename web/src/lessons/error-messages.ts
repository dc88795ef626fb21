// What a teacher is told about a mistake in a course's files.

import { defineMessages } from "../i18n/messages";

export type FileKind = "course" | "lesson";

const ITEM = '"1. [Count](count.md)"';
const OPERATION = "{action: create, signals: [{at: 5, handle: Handle, body: {status: SUCCESS}}]}";

export const errorMessages = defineMessages({
  en: {
    unreadable: "The file could not be read.",
    tooLarge: (most: number) => `A course or lesson file may have ${most} KB.`,
    noMarker: (kind: FileKind, line: string) => `A ${kind} file begins with "${line}" between two lines of "---".`,
    laterVersion: (read: number, found: string) =>
      `This release reads version ${read}, not ${found}. Open it in a later release.`,
    badVersion: (found: string, line: string) => `There is no version ${found}. Write "${line}".`,
    noTitle: 'A title, such as "# Count", must follow the front matter.',
    tooDeep: "The Markdown is nested too deeply to be read.",
    unknownKey: (key: string, keys: string) => `"${key}" means nothing here. The keys are ${keys}.`,
    oneOf: (key: string, choices: string) => `"${key}" is one of ${choices}.`,
    language: '"language" takes a tag such as en or zh-CN.',
    translations: '"translations" takes languages and files, such as {zh-CN: zh/course.md}.',
    noLink: `In a list of lessons, each item begins with a link to its lesson, as in ${ITEM}.`,
    sameId: (id: string) => `Two lessons are named "${id}". Rename one file.`,
    tooManyLessons: (most: number) => `A course may have ${most} lessons.`,
    noLessons: `This course has no lessons. List them with numbers, as in ${ITEM}.`,
    goalCount: (original: number, own: number) =>
      `The original has ${original} goals, and this translation has ${own}. List the same goals, in the same order.`,
    badGoal: "A goal is a sentence and, indented under it, one code block with its checks.",
    tooManyChecks: (most: number) => `A lesson may have ${most} checks in all.`,
    secondSection: (name: string) => `This is a second "## ${name}". Keep one.`,
    emptySection: (name: string) => `There is nothing under "## ${name}".`,
    noSection: (name: string) => `The lesson has no "## ${name}". Add one.`,
    noTemplate: (name: string) => `"## ${name}" begins with its template, in a code block.`,
    onlyTemplate: (name: string) => `"## ${name}" holds only its template. Give this text a "##" heading.`,
    onlyList: (name: string) => `"## ${name}" holds only a list. Indent this to make it part of an item.`,
    badCheck: 'A check is a mapping, such as "resources: [Vpc]".',
    noDemand: 'This check demands nothing. Add a key such as "resources".',
    needsOperations: '"status" and "retained" need "operations", and "operations" needs one of them.',
    operations: (key: string, most: number) =>
      `"${key}" takes a list of up to ${most} operations, such as ${OPERATION}.`,
    takes: {
      parameters: (key: string, example: string) => `"${key}" takes parameters and values, such as ${example}.`,
      list: (key: string, example: string) => `"${key}" takes a list, such as ${example}.`,
      paths: (key: string, example: string) => `"${key}" takes paths and values, such as ${example}.`,
      pairs: (key: string, example: string) => `"${key}" takes resources, each with others, such as ${example}.`,
      counts: (key: string, example: string) => `"${key}" takes resources and numbers from 1, such as ${example}.`,
      count: (key: string, example: string) => `"${key}" takes a number from 1, such as ${example}.`,
      actions: (key: string, choices: string) => `"${key}" takes resources, each with one of ${choices}.`,
      status: (key: string, example: string) => `"${key}" takes a final status, such as ${example}.`,
    },
    unknown: {
      parameter: (name: string, known: string) =>
        `No template of this lesson has a parameter "${name}". They have: ${known || "none"}.`,
      resource: (name: string, known: string) =>
        `No template of this lesson has a resource "${name}". They have: ${known || "none"}.`,
      section: (name: string, known: string) => `A path cannot begin with "${name}". The sections are: ${known}.`,
    },
    deadLink: (path: string) => `No template of this lesson has ${path}, so this link leads nowhere.`,
    startPasses: "The start already meets every goal, so there is nothing to do.",
    solutionFails: (finding: string) => `The solution does not meet this goal. ${finding}`,
    neverPresent: (path: string) =>
      `No template of this lesson has ${path}, so this demand is always met. Check its spelling.`,
  },
  zh: {
    unreadable: "无法读取此文件。",
    tooLarge: (most) => `课程文件和课文文件不能超过 ${most} KB。`,
    noMarker: (kind, line) => `${kind === "course" ? "课程" : "课文"}文件的开头应为两行“---”，中间写“${line}”。`,
    laterVersion: (read, found) => `当前版本只能读取第 ${read} 版格式，无法读取第 ${found} 版。请使用更新的 rosplay。`,
    badVersion: (found, line) => `没有 ${found} 这个格式版本，请写“${line}”。`,
    noTitle: "文件头之后必须是标题，例如“# Count”。",
    tooDeep: "Markdown 嵌套过深，无法读取。",
    unknownKey: (key, keys) => `此处不能使用“${key}”。可用的键有：${keys}。`,
    oneOf: (key, choices) => `“${key}”只能是以下值之一：${choices}。`,
    language: "“language”应为语言标签，例如 en 或 zh-CN。",
    translations: "“translations”应为语言及其文件，例如 {zh-CN: zh/course.md}。",
    noLink: `课文列表的每一项都应以指向课文的链接开头，例如 ${ITEM}。`,
    sameId: (id) => `有两课都名为“${id}”，请重命名其中一个文件。`,
    tooManyLessons: (most) => `一门课程最多包含 ${most} 课。`,
    noLessons: `这门课程没有任何课文。请用编号列表列出，例如 ${ITEM}。`,
    goalCount: (original, own) => `原文有 ${original} 个目标，译文却有 ${own} 个。请按相同顺序列出相同的目标。`,
    badGoal: "每个目标由一句话和缩进在其下的一个代码块组成，代码块中写检查项。",
    tooManyChecks: (most) => `一课最多包含 ${most} 个检查项。`,
    secondSection: (name) => `“## ${name}”出现了两次，请只保留一个。`,
    emptySection: (name) => `“## ${name}”下没有内容。`,
    noSection: (name) => `这一课缺少“## ${name}”，请添加。`,
    noTemplate: (name) => `“## ${name}”应以写在代码块中的模板开头。`,
    onlyTemplate: (name) => `“## ${name}”下只能有模板。请为这段文字另加一个“##”标题。`,
    onlyList: (name) => `“## ${name}”下只能有列表。请缩进这段内容，使其成为列表项的一部分。`,
    badCheck: "检查项应为映射，例如“resources: [Vpc]”。",
    noDemand: "这个检查项没有提出任何要求。请添加“resources”之类的键。",
    needsOperations: "“status”和“retained”需要“operations”，而“operations”也需要二者之一。",
    operations: (key, most) => `“${key}”应为最多 ${most} 个操作的列表，例如 ${OPERATION}。`,
    takes: {
      parameters: (key, example) => `“${key}”应为参数及其值，例如 ${example}。`,
      list: (key, example) => `“${key}”应为列表，例如 ${example}。`,
      paths: (key, example) => `“${key}”应为路径及其值，例如 ${example}。`,
      pairs: (key, example) => `“${key}”应为资源及与之相关的其他资源，例如 ${example}。`,
      counts: (key, example) => `“${key}”应为资源及不小于 1 的整数，例如 ${example}。`,
      count: (key, example) => `“${key}”应为不小于 1 的整数，例如 ${example}。`,
      actions: (key, choices) => `“${key}”应为资源及以下值之一：${choices}。`,
      status: (key, example) => `“${key}”应为最终状态，例如 ${example}。`,
    },
    unknown: {
      parameter: (name, known) => `本课的模板中都没有参数“${name}”。现有参数：${known || "无"}。`,
      resource: (name, known) => `本课的模板中都没有资源“${name}”。现有资源：${known || "无"}。`,
      section: (name, known) => `路径不能以“${name}”开头。可用的部分有：${known}。`,
    },
    deadLink: (path) => `本课的模板中都没有 ${path}，这个链接不会指向任何位置。`,
    startPasses: "初始模板已经达成全部目标，学员无事可做。",
    solutionFails: (finding) => `参考答案未达成此目标。${finding}`,
    neverPresent: (path) => `本课的模板中都没有 ${path}，这项要求总会满足。请检查拼写。`,
  },
  ja: {
    unreadable: "ファイルを読み込めませんでした。",
    tooLarge: (most) => `コースとレッスンのファイルは ${most} KB までです。`,
    noMarker: (kind, line) =>
      `${kind === "course" ? "コース" : "レッスン"}のファイルは、「---」の行で挟んだ「${line}」で始めてください。`,
    laterVersion: (read, found) =>
      `このリリースが読めるのはバージョン ${read} で、${found} は読めません。新しいリリースで開いてください。`,
    badVersion: (found, line) => `バージョン ${found} はありません。「${line}」と書いてください。`,
    noTitle: "フロントマターの後には「# Count」のようなタイトルが必要です。",
    tooDeep: "Markdown の入れ子が深すぎて読み込めません。",
    unknownKey: (key, keys) => `ここでは「${key}」は使えません。使えるキーは ${keys} です。`,
    oneOf: (key, choices) => `「${key}」には ${choices} のいずれかを指定します。`,
    language: "「language」には en や zh-CN のようなタグを指定します。",
    translations: "「translations」には {zh-CN: zh/course.md} のように言語とファイルを指定します。",
    noLink: `レッスン一覧の各項目は、${ITEM} のようにレッスンへのリンクで始めてください。`,
    sameId: (id) => `「${id}」という名前のレッスンが 2 つあります。片方のファイル名を変えてください。`,
    tooManyLessons: (most) => `1 つのコースのレッスンは ${most} 件までです。`,
    noLessons: `このコースにはレッスンがありません。${ITEM} のように番号付きで並べてください。`,
    goalCount: (original, own) =>
      `原文のゴールは ${original} 件ですが、この翻訳では ${own} 件です。同じゴールを同じ順に並べてください。`,
    badGoal: "ゴールは 1 つの文と、その下に字下げしたチェックのコードブロック 1 つで書きます。",
    tooManyChecks: (most) => `1 つのレッスンのチェックは ${most} 件までです。`,
    secondSection: (name) => `「## ${name}」が 2 つあります。1 つにしてください。`,
    emptySection: (name) => `「## ${name}」の下に何もありません。`,
    noSection: (name) => `レッスンに「## ${name}」がありません。追加してください。`,
    noTemplate: (name) => `「## ${name}」はコードブロックのテンプレートで始めてください。`,
    onlyTemplate: (name) => `「## ${name}」にはテンプレートだけを置きます。この文には「##」の見出しを付けてください。`,
    onlyList: (name) => `「## ${name}」にはリストだけを置きます。字下げして項目の一部にしてください。`,
    badCheck: "チェックは「resources: [Vpc]」のようなマッピングで書きます。",
    noDemand: "このチェックは何も求めていません。「resources」などのキーを追加してください。",
    needsOperations: "「status」と「retained」には「operations」が、「operations」にはそのどちらかが必要です。",
    operations: (key, most) => `「${key}」には ${OPERATION} のような操作を ${most} 件までリストで指定します。`,
    takes: {
      parameters: (key, example) => `「${key}」には ${example} のようにパラメーターと値を指定します。`,
      list: (key, example) => `「${key}」には ${example} のようなリストを指定します。`,
      paths: (key, example) => `「${key}」には ${example} のようにパスと値を指定します。`,
      pairs: (key, example) => `「${key}」には ${example} のようにリソースとその相手を指定します。`,
      counts: (key, example) => `「${key}」には ${example} のようにリソースと 1 以上の数を指定します。`,
      count: (key, example) => `「${key}」には ${example} のような 1 以上の数を指定します。`,
      actions: (key, choices) => `「${key}」にはリソースごとに ${choices} のいずれかを指定します。`,
      status: (key, example) => `「${key}」には ${example} のような最終ステータスを指定します。`,
    },
    unknown: {
      parameter: (name, known) =>
        `このレッスンのテンプレートにパラメーター「${name}」はありません。あるのは：${known || "なし"}。`,
      resource: (name, known) =>
        `このレッスンのテンプレートにリソース「${name}」はありません。あるのは：${known || "なし"}。`,
      section: (name, known) => `パスを「${name}」で始めることはできません。セクションは ${known} です。`,
    },
    deadLink: (path) => `このレッスンのテンプレートに ${path} はないため、このリンクには行き先がありません。`,
    startPasses: "開始テンプレートがすでにすべてのゴールを達成しているため、することがありません。",
    solutionFails: (finding) => `解答例がこのゴールを達成していません。${finding}`,
    neverPresent: (path) =>
      `このレッスンのテンプレートに ${path} はないため、この条件は常に満たされます。つづりを確認してください。`,
  },
});

export type ErrorText = (typeof errorMessages)["en"];
