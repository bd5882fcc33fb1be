name: ElevenLabs
