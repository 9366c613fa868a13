package settings

// Storage is how the world is saved and backed up.
type Storage struct{}
