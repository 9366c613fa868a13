package settings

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
