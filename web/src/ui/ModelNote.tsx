import { defineMessages, useMessages } from "../i18n/messages";
import "./stack-panes.css";

const messages = defineMessages({
  en: { note: "A model of ROS’s documented behaviour. Nothing is deployed." },
  zh: { note: "这是依据 ROS 文档建立的模型，不会部署任何资源。" },
  ja: { note: "ROS のドキュメントに基づくモデルです。何もデプロイされません。" },
});

export function ModelNote() {
  return <p class="model-note">{useMessages(messages).note}</p>;
}
