name: Cohere
aliases: [cohere_chat]
