name: Cloudflare Workers AI
aliases: [cloudflare-workers-ai]
