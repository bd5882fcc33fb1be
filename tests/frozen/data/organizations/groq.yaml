name: Groq
