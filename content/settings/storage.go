package settings

// Storage is how the world is saved and backed up.
type Storage struct {
	BackupDir          string `toml:"backup_dir" default:"\"backups\"" help:"Where backups go. A relative path starts at the shard folder."`
	BackupEveryMinutes int    `toml:"backup_every_minutes" default:"360" range:"0,525600" help:"The time between two scheduled backups, in minutes. 0: there are none."`
	BackupsKept        int    `toml:"backups_kept" default:"12" range:"1,100000" help:"How many scheduled backups are kept. Those made by command are never removed."`
}
