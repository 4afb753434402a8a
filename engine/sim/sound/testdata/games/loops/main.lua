define("audio_bus", "voice", {})
