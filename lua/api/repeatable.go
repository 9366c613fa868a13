package api

import (
	"slices"
	"strings"

	"moonstone/lua/vm"
)

// repeatable is the functions, by module, that only read, or only show something. An on_timer that has
// called no others can be run again from its beginning. Any other may have paid something, now or
// through a callback, so a function that is missing here can cost a retry but never double an item.
var repeatable = map[string]string{
	"":             "wait",
	"bank":         "balance is_open worth",
	"combat":       "armor_rating range target weapon",
	"dice":         "roll try_roll",
	"ecs":          "count get has query",
	"effect":       "at lightning moving on",
	"localization": "get language text words",
	"log":          "debug error info warning",
	"item": `amount container contents find get_prop hue is_locked is_open item_id location message message_cliloc
		name owner play_sound template timer`,
	"mobile": `animate backpack body_type criminal direction emote flags get_prop hunger is_dead is_mounted is_murderer
		is_player location max_weight message message_cliloc murders name notoriety play_music play_sound poison_level
		region skill skills stats template thirst weight`,
	"npc": `can_see distance_to find_path get_prop ghosts_in_sight home location mobiles_in_sight name nearby play_sound
		players_in_sight say say_cliloc say_cliloc_to script_id`,
	"world": `broadcast carries find_path get_prop global_light is_guarded is_occupied is_staff is_water items_in_range
		light_here line_of_sight mobiles_in_range moon now play_sound players region season season_here spot_beside
		standing_z terrain time weather`,
}

// notingEffect has a function that is not repeatable tell the running on_timer that it was called.
func (h *Host) notingEffect(module string, f function) function {
	if run := f.run; !slices.Contains(strings.Fields(repeatable[module]), f.name) {
		f.run = func(c *call) vm.Value {
			h.schedule.ringing.acted = h.schedule.ringing.done != nil
			return run(c)
		}
	}
	return f
}
