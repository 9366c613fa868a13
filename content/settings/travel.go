package settings

// Travel is the rules of moongates.
type Travel struct{}
