package settings

// ItemRules is what items do by themselves.
type ItemRules struct {
	DecayMinutes Minutes `toml:"decay_minutes" default:"60" range:"1,525600" help:"How long a movable item lasts on the ground, if its template has no decay_minutes."`
	DoorSeconds  Seconds `toml:"door_seconds" default:"20" range:"1,86400" help:"How long a door stands open before it closes."`
}

// SpeechRules is how far words carry.
type SpeechRules struct {
	Range        int `toml:"range" default:"15" range:"1,24" help:"How many tiles the words of players and NPCs carry."`
	WhisperRange int `toml:"whisper_range" default:"1" range:"0,24" help:"The same for a whisper."`
	YellRange    int `toml:"yell_range" default:"18" range:"1,24" help:"The same for a yell."`
}

// SkyRules is the length of a day, and the dark.
type SkyRules struct {
	MinuteSeconds   int `toml:"minute_seconds" default:"5" range:"1,60" help:"How many real seconds a minute of the game takes. A change makes the time of day jump."`
	NightDarkness   int `toml:"night_darkness" default:"12" range:"0,30" help:"The darkness at night. By day it is 0."`
	DungeonDarkness int `toml:"dungeon_darkness" default:"26" range:"0,30" help:"The darkness in a dungeon."`
	JailDarkness    int `toml:"jail_darkness" default:"9" range:"0,30" help:"The darkness in a region whose type is jail."`
	LampDarkness    int `toml:"lamp_darkness" default:"6" range:"0,30" help:"The darkness from which on_darkness tells lamps that it is dark."`
}
