package uo

// HUDRequest asks for the HUD. The browser sends it again when either field changes.
//
//uo:client BFA0
type HUDRequest struct {
	Scores bool // the scoreboard is open
	Ping   int  // in milliseconds
}

func (p *HUDRequest) layout(w *wire) {
	w.flag(&p.Scores)
	u16(w, &p.Ping)
}

// HUDChanges is the windows of the HUD that have appeared, changed or gone, as JSON.
//
//uo:server BFA0
type HUDChanges struct{ JSON string }

func (p *HUDChanges) layout(w *wire) { w.text(&p.JSON, utf8Text) }
