name: Google Vertex AI
aliases: [google-vertex-anthropic, vertex_ai]
