-- A name is known in any letter case, in any alphabet.

for name, said in pairs({ ["Éclair"] = "éCLAIR stay", ["Бурка"] = "«бурка», STAY", ["Γρήγορος"] = "ΓΡΉΓΟΡΟΣ stay", ["Strauß"] = "STRAUSS stay" }) do
    test(("a pet called %s obeys %s"):format(name, said), function()
        local ann, horse, other = sim.player("Ann"), sim.spawn("horse"), sim.spawn("horse", 0, 1)
        pet.tame(ann, horse)
        pet.tame(ann, other)
        assert(mobile.set_name(horse, name) and mobile.set_name(other, "Сивка"))
        sim.say(ann, said)
        expect.equal(pet.order(horse).order, "stay", "its order")
        expect.equal(pet.order(other).order, "follow", "the other's order")
    end)
end
