package pets

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/pet"
)

func packets(w *feature.World, t *clients.Table) {
	pets := feature.Get[*pet.System](w)
	t.Status.Listen(func(bar clients.Draft[uo.Status]) {
		if status := bar.Packet; status.Full {
			status.Followers, status.MaxFollowers = pets.Followers(bar.Of), pets.Rules.Pets.FollowersMax
		}
	})
}
