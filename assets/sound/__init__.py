"""Music and cues, synthesised from TOML scores at build time. docs/sound.md describes the format."""
