name: OpenRouter
