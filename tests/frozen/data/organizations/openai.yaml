name: OpenAI
aliases: [text-completion-openai]
color: "#009e73"
