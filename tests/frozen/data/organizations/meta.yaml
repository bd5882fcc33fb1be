name: Meta
aliases: [meta-llama]
color: "#44aa99"
