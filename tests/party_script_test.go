package tests

import "testing"

func TestScriptsReadAndChangeParties(t *testing.T) {
	t.Parallel()
	passScenarios(t, countingShard(`
test("forming, telling and ending", function()
	local ann, bob, cal, bird = sim.player("Ann"), sim.player("Bob"), sim.player("Cal"), sim.spawn("hen")
	expect.equal({ party.members(ann), party.leader(ann) or false, party.remove(ann), party.message(ann, "hm") }, { {}, false, false, false })
	expect.equal({ party.add(ann, ann), party.add(ann, bird), party.add(bird, ann), party.add(ann, 0) }, { false, false, false, false })
	expect.equal({ party.add(ann, bob), party.add(bob, cal), party.add(cal, bob) }, { true, false, false })
	expect.equal({ party.members(bob), party.leader(bob), party.together(ann, bob), party.together(ann, cal) }, { { ann, bob }, ann, true, false })
	assert(party.message(bob, "Regroup"))
	expect.heard(ann, "Regroup")
	expect.not_heard(cal, "Regroup")
	assert(party.add(ann, cal) and party.remove(ann))
	expect.equal(party.members(cal), { bob, cal })
	for i = 1, 9 do
		expect.equal(party.add(bob, sim.player("Guest")), i < 9, "the answer to guest " .. i)
	end
end)

test("mobile.say is heard by players, and by no script", function()
	local ann, bob, bird = sim.player("Ann"), sim.player("Bob"), sim.spawn("hen")
	events.on("player_say", function() error("a script heard it") end)
	expect.equal({ mobile.say(ann, "Corp Por"), mobile.say(bird, "Cluck"), mobile.say(ann, " "), mobile.say(0, "x") }, { true, true, false, false })
	expect.heard(bob, "Corp Por")
	expect.heard(bob, "Cluck")
end)`), "")
}
