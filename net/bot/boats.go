package bot

import "moonstone/net/uo"

// sail moves a boat and its riders as a client does that shows no motion in between: a player aboard starts its steps anew.
func (v *View) sail(p uo.BoatMove) {
	if !v.needs(p.Serial, p) {
		return
	}
	for _, rider := range append([]uo.Rider{{Serial: p.Serial, At: p.At}}, p.Riders...) {
		mobile, isMobile := v.Mobiles[rider.Serial]
		switch {
		case rider.Serial == v.Self.Serial:
			v.restart(rider.At, v.Self.Facing)
			v.Weather = uo.Weather{}
		case isMobile:
			mobile.At = rider.At
			v.Mobiles[rider.Serial] = mobile
		case uo.IsItem(rider.Serial) && !v.Knows(rider.Serial): // a lift may have crossed this packet, and clients pass over it
		case v.needs(rider.Serial, p):
			item := v.Items[rider.Serial]
			item.At = rider.At
			v.Items[rider.Serial] = item
		}
	}
}
