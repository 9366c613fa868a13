package bot

import (
	"fmt"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

// Create makes a character and enters the world with it. Stats that are all zero become 60, 10, 10.
func (b *Bot) Create(c uo.CreateCharacter) error {
	if c.Strength+c.Dexterity+c.Intelligence == 0 {
		c.Strength, c.Dexterity, c.Intelligence = 60, 10, 10
	}
	return b.Send(c)
}

// Play enters the world with the character in a slot.
func (b *Bot) Play(slot int) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		if slot < 0 || slot >= len(v.Characters.Names) {
			return nil, fmt.Errorf("the character list has no slot %d", slot)
		}
		return uo.PlayCharacter{Name: v.Characters.Names[slot], Slot: slot}, nil
	})
}

// Delete removes the character in a slot.
func (b *Bot) Delete(slot int) error { return b.Send(uo.DeleteCharacter{Slot: slot}) }

// Say speaks aloud, with the keyword ids that a client's speech.mul would add.
func (b *Bot) Say(text string, keywords ...uint16) error {
	return b.Send(uo.Speech{Hue: 0x34, Font: 3, Text: text, Keywords: keywords})
}

// Click is a single click.
func (b *Bot) Click(serial uint32) error { return b.Send(uo.Click{Serial: serial}) }

// Use is a double click.
func (b *Bot) Use(serial uint32) error { return b.Send(uo.Use{Serial: serial}) }

// Lift picks an item up. It leaves the view until the server shows it again.
func (b *Bot) Lift(serial uint32, amount int) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		if _, known := v.Items[serial]; known {
			v.forget(serial)
		}
		v.Held = serial
		return uo.Lift{Serial: serial, Amount: amount}, nil
	})
}

// Drop puts the held item on the ground.
func (b *Bot) Drop(at geo.Point) error {
	return b.release(func(held uint32) uo.ClientPacket { return uo.Drop{Serial: held, At: at, Onto: uo.Ground} })
}

// DropOnto puts the held item onto a container, a stack or a mobile.
func (b *Bot) DropOnto(target uint32) error {
	return b.release(func(held uint32) uo.ClientPacket {
		return uo.Drop{Serial: held, At: geo.Point{X: uo.Anywhere, Y: uo.Anywhere}, Onto: target}
	})
}

// Equip puts the held item on a mobile.
func (b *Bot) Equip(wearer uint32, layer uo.Layer) error {
	return b.release(func(held uint32) uo.ClientPacket { return uo.Equip{Serial: held, Layer: layer, Wearer: wearer} })
}

func (b *Bot) release(request func(held uint32) uo.ClientPacket) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		held := v.Held
		if held == 0 {
			return nil, fmt.Errorf("held item: %w", ErrNotShown)
		}
		v.Held = 0
		return request(held), nil
	})
}
