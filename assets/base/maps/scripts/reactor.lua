-- Two keys lead into the containment. Three banks of rods bring out the Warden, and its end frees the SCRAM switch.

local stage = require("campaign/stage")

local BANKS = 3
local ROD_DROP, PISTON_STROKE = 440, 60 -- units

local banksDown, wardenCalledHelp, wardenDead = 0, false, false
local wardenHealth -- at its start, which depends on the skill
local pistonsUp = false

local function strokePistons()
  pistonsUp = not pistonsUp
  for i, piston in ipairs(Game.GetEntitiesForTargetName("piston")) do
    piston:MoveTo({0, 0, pistonsUp == (i % 2 == 0) and PISTON_STROKE or -PISTON_STROKE}, 1.8, 0.6)
  end
end

function OnBeginMap()
  for _, switch in ipairs({"hoist", "breaker", "bank1", "bank2", "bank3", "scram"}) do stage.show(switch .. "_lamp", stage.RED) end
  wardenHealth = Game.GetEntityForTargetName("warden").health
  stage.objective("pond")
  Timer.Every(2, strokePistons)
end

function hoist_OnSignalIn(self, _, player, name)
  if name ~= "OnPressed" then return end
  stage.spend(self)
  stage.send("rack", "Open")
  stage.tell("The fuel rack is rising, beside the bridge.")
  Timer.After(2, function() stage.loose("pond_wave", player) end)
end

function breaker_OnSignalIn(self, _, player, name)
  if name ~= "OnPressed" then return end
  stage.spend(self)
  stage.sound(self, "world/power_down.wav")
  stage.send("fence", "TurnOff")
  stage.tell("The laser fence upstairs is off.")
  Timer.After(1.5, function() stage.loose("breaker_wave", player) end)
end

local function wakeWarden(player)
  stage.send("mains", "Hide")
  stage.send("emergency", "Show")
  stage.send("alarm", "TurnOn")
  stage.send("tremor", "Use")
  stage.send("warden_door", "Open")
  stage.tell("The Warden has locked the SCRAM switch.\nIt is at the north door.")
  stage.objective("warden")
  stage.loose("warden", player)
end

function bank_OnSignalIn(self, _, player, name)
  if name ~= "OnPressed" then return end
  banksDown = banksDown + 1
  stage.spend(self)
  stage.sound(self, "world/power_down.wav")
  stage.move(self.targetName .. "_rods", {0, 0, -ROD_DROP}, 4, 1)
  stage.tell(banksDown .. " of " .. BANKS .. " banks of rods are in.")
  Timer.After(2, function() stage.loose(self.targetName .. "_wave", player) end)
  if banksDown == BANKS then Timer.After(15, function() wakeWarden(player) end) end
end

function warden_OnSignalIn(self, _, player, name)
  if name == "OnPain" and not wardenCalledHelp and self.health < wardenHealth / 2 then
    wardenCalledHelp = true
    stage.loose("warden_wave", player.className == "player" and player or nil)
  elseif name == "OnKilled" then
    wardenDead = true
    stage.send("alarm", "TurnOff")
    stage.show("scram_lamp", stage.AMBER)
    stage.tell("The Warden is down.\nShut the core down.")
    stage.objective("scram")
  end
end

function scram_OnSignalIn(self, _, player, name)
  if name ~= "OnPressed" then return end
  if not wardenDead then
    stage.sound(self, "world/beep.wav")
    Game.CenterPrint(player, banksDown < BANKS and "Drop the rods first: three switches on the gallery." or "The Warden holds this switch.")
    return
  end
  stage.spend(self)
  stage.sound(self, "world/power_down.wav")
  stage.send("scram_goal", "Use")
  stage.send("tremor", "Use")
  stage.send("rings", "Decelerate")
  stage.send("emergency", "Hide")
  stage.play({
    {3, function()
      stage.send("core_glow", "Hide")
      stage.send("core_hum", "TurnOff")
    end},
    {4.5, function()
      stage.sound(self, "world/power_up.wav")
      stage.send("standby", "Show")
      stage.send("sea_door", "Open")
      stage.tell("The core is cold.")
      stage.objective("exit")
    end},
  })
end

function boat_Use()
  stage.send("boat_horn", "Use")
  stage.tell("They came for the station's power,\nand now it has none to give.")
  stage.play({
    {5, function() stage.tell("Along the coast, Greyhaven lights its candles.\nThe boat has waited for you.") end},
    {11, function() Game.UseTarget(Game.GetEntityForTargetName("exit"), nil, Game.GetEntitiesForClassName("player")[1]) end},
  })
  return true
end
