package settings

// Network is the limits on connections and logins.
type Network struct{}
