import { defineMessages } from "../i18n/messages";

export const messages = defineMessages({
  en: {
    name: "ROS playground",
    reset: "Reset",
    open: "Open in the full playground",
    readOnly: "Read-only",
    retry: "Retry",
    loadingTemplate: "Loading the template…",
    noTemplate: 'This playground has no template. Give it a src, or a child <script type="text/yaml"> or <pre>.',
    unreachable: (address: string) =>
      `${address} was not opened. Its server cannot be reached, or does not let other sites read it (CORS).`,
    ignored: (attribute: string) => `${attribute} is not valid, and was ignored. `,
    misnamed: (wrong: string, right: string) => `There is no attribute ${wrong}. Use ${right}.`,
    oneOf: (choices: string) => `Use one of: ${choices}.`,
    someOf: (choices: string) => `Use one or more of: ${choices}.`,
    jsonObject: 'Use a JSON object, such as {"Count": 3}.',
    fileAddresses: (most: number) =>
      `Use a JSON object of up to ${most} names and addresses, such as {"oss://bucket/net.yaml": "net.yaml"}.`,
    resourceName: "Use the name of one of the template's resources.",
    length: "Use a number of pixels, or a length in px, rem or vh.",
  },
  zh: {
    name: "ROS 演练场",
    reset: "重置",
    open: "在完整演练场中打开",
    readOnly: "只读",
    retry: "重试",
    loadingTemplate: "正在加载模板…",
    noTemplate: '此演练场没有模板。请设置 src，或添加子元素 <script type="text/yaml"> 或 <pre>。',
    unreachable: (address) => `未能打开 ${address}。无法连接服务器，或服务器不允许其他网站读取（CORS）。`,
    ignored: (attribute) => `${attribute} 无效，已忽略。`,
    misnamed: (wrong, right) => `没有 ${wrong} 属性，请使用 ${right}。`,
    oneOf: (choices) => `请使用以下值之一：${choices}。`,
    someOf: (choices) => `请使用以下一个或多个值：${choices}。`,
    jsonObject: '请使用 JSON 对象，例如 {"Count": 3}。',
    fileAddresses: (most) =>
      `请使用 JSON 对象列出名称及其地址（最多 ${most} 项），例如 {"oss://bucket/net.yaml": "net.yaml"}。`,
    resourceName: "请使用模板中某个资源的名称。",
    length: "请使用像素数，或以 px、rem、vh 为单位的长度。",
  },
  ja: {
    name: "ROS プレイグラウンド",
    reset: "リセット",
    open: "プレイグラウンドで開く",
    readOnly: "読み取り専用",
    retry: "再試行",
    loadingTemplate: "テンプレートを読み込んでいます…",
    noTemplate:
      'テンプレートがありません。src を指定するか、子要素に <script type="text/yaml"> または <pre> を置いてください。',
    unreachable: (address) =>
      `${address} を開けませんでした。サーバーに接続できないか、他のサイトからの読み取りが許可されていません（CORS）。`,
    ignored: (attribute) => `${attribute} は無効なため無視しました。`,
    misnamed: (wrong, right) => `${wrong} という属性はありません。${right} を使ってください。`,
    oneOf: (choices) => `次のいずれかを指定してください：${choices}。`,
    someOf: (choices) => `次のうち 1 つ以上を指定してください：${choices}。`,
    jsonObject: '{"Count": 3} のような JSON オブジェクトを指定してください。',
    fileAddresses: (most) =>
      `{"oss://bucket/net.yaml": "net.yaml"} のように、名前とアドレス（${most} 件まで）の JSON オブジェクトを指定してください。`,
    resourceName: "テンプレートにあるリソースの名前を指定してください。",
    length: "ピクセル数か、px、rem、vh の長さを指定してください。",
  },
});
