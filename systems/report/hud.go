package report

// HUD is what has changed on a browser's HUD, as JSON.
type HUD struct {
	essential
	Changes []byte
}
