// Package settings reads moonstone.toml.
//
// A setting is declared once, as a field below. Its tags give its key, its default as TOML, its
// bounds, perhaps a key that it must be at least, and one line of help; a field with no default is a
// pointer that stays nil until set. After a change, `go test ./content/settings -update` rewrites the
// shipped file and docs/settings.md.
package settings

import "moonstone/engine/geo"

// File is the name of the settings file in a shard folder.
const File = "moonstone.toml"

// Settings is the whole of moonstone.toml.
type Settings struct {
	Server    Server    `toml:"server"`
	Web       Web       `toml:"web"`
	World     World     `toml:"world"`
	Network   Network   `toml:"network"`
	Storage   Storage   `toml:"storage"`
	Travel    Travel    `toml:"travel"`
	Rules     Rules     `toml:"rules"`
	Help      Help      `toml:"help"`
	Scripting Scripting `toml:"scripting"`
	Ultima    Ultima    `toml:"ultima"`
}

// Server is how the shard meets the outside.
type Server struct {
	Name           string `toml:"name" default:"\"Moonstone\"" range:"1,32" help:"The name in the client's list of shards."`
	Language       string `toml:"language" default:"\"\"" range:"0,32" help:"The language of data/messages and data/lines, such as ita. Empty: the one that data/messages.toml names, or else eng."`
	Listen         string `toml:"listen" default:"\"127.0.0.1:2593\"" form:"address" help:"Where UO clients connect."`
	Advertise      string `toml:"advertise" default:"\"\"" help:"The host or host:port by which players reach a shard behind NAT or in a container. Empty: the address that the client reached."`
	Web            string `toml:"web" default:"\"127.0.0.1:8593\"" form:"address" help:"Where the web server listens."`
	UODir          string `toml:"uo_dir" default:"\"\"" help:"The folder with the UO client's map files. Empty: the terrain is generated."`
	CreateAccounts *bool  `toml:"create_accounts" help:"Whether an unknown account is created at its first login. Unset: only when listening on loopback, with no advertised address beyond it."`
	RemoteMetrics  bool   `toml:"remote_metrics" default:"false" help:"Whether other machines and proxies may read /metrics, and pprof if it is on."`
	Pprof          bool   `toml:"pprof" default:"false" help:"Whether the web server has Go's profiler, at /debug/pprof/."`
}

// World is the simulation, and where players enter it.
type World struct {
	Seed          uint64    `toml:"seed" default:"1" help:"The seed of the generated terrain and of every random choice."`
	TickMS        int       `toml:"tick_ms" default:"25" range:"1,1000" help:"The length of a tick, in milliseconds."`
	Workers       int       `toml:"workers" default:"0" range:"0,1024" help:"How many goroutines share a tick's parallel work. 0: one per core."`
	AlwaysAwake   bool      `toml:"always_awake" default:"false" help:"Whether NPCs think even with no player near."`
	MaxEntities   int       `toml:"max_entities" default:"5000000" range:"1000,1000000000" help:"The number of mobiles and items past which a script that creates one fails."`
	StartMap      geo.Facet `toml:"start_map" default:"\"felucca\"" help:"The facet on which new characters start."`
	StartLocation geo.Point `toml:"start_location" default:"\"(1337, 1999, 5)\"" help:"Where new characters start: by default, beside the Britain moongate, or on a client's maps at the inn that the player chooses."`
	StartingItems []string  `toml:"starting_items" default:"[\"shirt\", \"long_pants\", \"shoes\", \"dagger\", \"bread_loaf\", \"apple\"]" help:"The item templates that a new character wears or carries."`
}

// Network is the limits on connections and logins.
type Network struct {
	MaxConnections           int `toml:"max_connections" default:"10000" range:"1,1000000" help:"The most client sockets. Past it, the oldest unfinished login gives way; if there is none, the newcomer is closed."`
	MaxConnectionsPerAddress int `toml:"max_connections_per_address" default:"16" range:"2,1000000" help:"The same for one IPv4 address or IPv6 /64. A login briefly holds two."`
	HandshakeSeconds         int `toml:"handshake_seconds" default:"60" range:"1,3600" help:"How long a connection has to finish its login."`
	RelayKeySeconds          int `toml:"relay_key_seconds" default:"30" range:"1,3600" help:"How long the key that leads from the list of shards to the game is good for."`
	MaxRelayKeys             int `toml:"max_relay_keys" default:"8192" range:"1,1000000" help:"How many of the latest relay keys are kept. Older ones are void."`
	IdleSeconds              int `toml:"idle_seconds" default:"180" range:"1,86400" help:"How long a client may send nothing, not even a ping, before it is closed."`
	PacketsPerSecond         int `toml:"packets_per_second" default:"250" range:"1,1000000" help:"The pace past which a client's packets wait in its socket. None is lost."`
	PacketBurst              int `toml:"packet_burst" default:"5000" range:"1,1000000" help:"How many packets a client may get ahead of that pace. One that enters a crowd asks about every mobile in it."`
	InboundQueuePackets      int `toml:"inbound_queue_packets" default:"256" range:"1,65536" help:"How many of a client's packets wait for the tick. More wait in its socket."`
	MaxPacketBytes           int `toml:"max_packet_bytes" default:"16384" range:"256,65535" help:"The longest packet that a client may send. A longer one closes the connection."`
	SendQueueBytes           int `toml:"send_queue_bytes" default:"4194304" range:"65536,1073741824" help:"How much may wait to be written to one client, before compression. Past it, the client is closed."`
	WriteSeconds             int `toml:"write_seconds" default:"30" range:"1,3600" help:"How long a client has to take what a tick sent it, before it is closed."`
	MaxWebConnections        int `toml:"max_web_connections" default:"1024" range:"1,1000000" help:"The most sockets on the web address. Past it, the newcomer is closed."`

	LoginWorkers          int `toml:"login_workers" default:"0" range:"0,256" help:"How many passwords are checked at once. 0: one for every four cores, and at least one."`
	LoginQueue            int `toml:"login_queue" default:"256" range:"1,10000" help:"How many logins wait for a check. Past it, the one from the busiest network is refused."`
	WrongPasswords        int `toml:"wrong_passwords_per_minute" default:"10" range:"1,1000000" help:"How many wrong passwords an address may give in a minute. An account that gets more allows each strange address only one."`
	NewAccounts           int `toml:"new_accounts_per_hour" default:"200" range:"1,1000000" help:"How many accounts first logins may create in an hour, on a public shard."`
	NewAccountsPerAddress int `toml:"new_accounts_per_address_per_hour" default:"5" range:"1,1000000" help:"The same for one address."`
	PasswordMemoryKiB     int `toml:"password_memory_kib" default:"19456" range:"8,1048576" help:"The memory that argon2id uses for one password, in KiB. A stored password follows a change at its next login."`
	PasswordPasses        int `toml:"password_passes" default:"2" range:"1,64" help:"How many passes argon2id makes over that memory."`
}

// Storage is how the world is saved and backed up.
type Storage struct {
	BackupDir          string `toml:"backup_dir" default:"\"backups\"" help:"Where backups go. A relative path starts at the shard folder."`
	BackupEveryMinutes int    `toml:"backup_every_minutes" default:"360" range:"0,525600" help:"The time between two scheduled backups, in minutes. 0: there are none."`
	BackupsKept        int    `toml:"backups_kept" default:"12" range:"1,100000" help:"How many scheduled backups are kept. Those made by command are never removed."`
}

// Travel is the rules of moongates.
type Travel struct {
	OpenOnStep bool `toml:"open_on_step" default:"false" help:"Whether stepping into a public moongate opens its gump, as a double click does."`
	Rule       bool `toml:"rule" default:"false" help:"Whether scripts/moongates/rule.lua decides who may go where, by moongate and by teleporter."`
}

// Scripting is the budgets of Lua.
type Scripting struct {
	MaxInstructionsPerResume int `toml:"max_instructions_per_resume" default:"150000" range:"1000,2000000000" help:"The instructions that a hook may run before it returns or waits."`
	MaxInstructionsPerChunk  int `toml:"max_instructions_per_chunk" default:"10000000" range:"1000,2000000000" help:"The instructions that a file may run while it loads."`
	MaxInstructionsPerTick   int `toml:"max_instructions_per_tick" default:"1000000" range:"1000,2000000000" help:"The instructions that thinks may run in one tick; timers and other hooks get as many each. The rest wait their turn."`
	MaxStringLength          int `toml:"max_string_length" default:"16777216" range:"1024,1073741824" help:"The longest string that a script may build, in bytes."`

	Compatibility string `toml:"compatibility" default:"\"none\"" form:"compatibility" help:"none, or moongate for content written for that server: functions that both have then behave as Moongate's. A folder laid out as Moongate's with no moonstone.toml counts as moongate."`

	ReloadOnSave bool `toml:"reload_on_save" default:"true" help:"Reload the scripts and templates when a file of theirs changes. The command reload works either way."`
}

// Ultima is the rules of the game.
type Ultima struct {
	NPCs        NPCs        `toml:"npcs"`
	World       UltimaWorld `toml:"world"`
	LineOfSight LineOfSight `toml:"line_of_sight"`
	Spawns      Spawns      `toml:"spawns"`
}

// NPCs is how often NPCs think, and how much of a tick they may take.
type NPCs struct {
	ThinkIntervalMS int `toml:"think_interval_ms" default:"500" range:"50,60000" help:"The time between two thinks of an awake NPC, in milliseconds."`
	SenseRange      int `toml:"sense_range" default:"8" range:"1,24" help:"The distance in tiles at which on_mobile_in_range fires."`
	ThinksPerTick   int `toml:"thinks_per_tick" default:"100000" range:"1,10000000" help:"The most thinks in one tick; one that flees, chases, follows or patrols counts as 40. Past it, NPCs think less often."`
	PathWorkPerTick int `toml:"path_work_per_tick" default:"50000" range:"100,100000000" help:"The work that path searches may do in one tick. Past it, searches wait their turn."`
}

// UltimaWorld is what players see of the world.
type UltimaWorld struct {
	ViewRange int `toml:"view_range" default:"18" range:"5,24" help:"How many tiles away a player sees mobiles and items."`
}

// LineOfSight is the limit of sight.
type LineOfSight struct {
	MaxDistance int `toml:"max_distance" default:"25" range:"1,25" help:"The distance in tiles beyond which nothing is in sight."`
}

// Spawns is how spawn regions start.
type Spawns struct {
	InitialFill bool `toml:"initial_fill" default:"true" help:"Whether a region's first spawn goes straight to its max."`
}

// Start is where new characters enter the world.
func (w World) Start() geo.Place { return geo.Place{Point: w.StartLocation, Facet: w.StartMap} }
