package bot

import "moonstone/net/uo"

// SetWarMode asks to enter or leave war mode.
func (b *Bot) SetWarMode(on bool) error { return b.Send(uo.WarMode{War: on}) }

// Attack picks a mobile to fight. The bot does not follow it.
func (b *Bot) Attack(serial uint32) error { return b.Send(uo.Attack{Serial: serial}) }

// applyCombat checks the packets of fights, and leaves them all in the journal.
func (v *View) applyCombat(packet uo.ServerPacket) {
	switch p := packet.(type) {
	case uo.Opponent:
		v.Opponent = p.Serial
	case uo.Swing:
		v.needs(p.Attacker, p)
		v.needs(p.Defender, p)
	case uo.Damage:
		v.needs(p.Serial, p)
	case uo.Death:
		v.needs(p.Victim, p)
	case uo.CorpseDress:
		v.needs(p.Corpse, p)
		for _, garment := range p.Garments {
			v.needs(garment.Serial, p)
		}
	}
}
