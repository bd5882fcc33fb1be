name: Google Vertex AI
aliases: [vertex_ai]
