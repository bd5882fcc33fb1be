name: Groq via Hugging Face
