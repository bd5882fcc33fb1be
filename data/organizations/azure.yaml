name: Microsoft Azure
aliases: [azure_ai, azure_text]
