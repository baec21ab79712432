-- The north gate needs turbine 2, and that needs steam and a vacuum. Starting it wakes the crane.

local stage = require("campaign/stage")

local CRANE_RUN, LOAD_DROP = 640, 336 -- units to the middle of the hall, and down to its floor

local steam, vacuum = false, false

local function pointOnward()
  stage.objective(not steam and "steam" or not vacuum and "vacuum" or "start")
end

function OnBeginMap()
  for _, lamp in ipairs({"steam_lamp", "vacuum_lamp", "gate_lamp"}) do stage.show(lamp, stage.RED) end
  pointOnward()
end

function steam_OnSignalIn(self, _, player, name)
  if name ~= "OnPressed" then return end
  steam = true
  stage.spend(self)
  stage.send("fire", "Show")
  stage.send("steam_roar", "TurnOn")
  stage.send("steam_goal", "Use")
  stage.tell("The boilers are firing.")
  pointOnward()
  stage.play({
    {2, function()
      stage.send("firing_door", "Open")
      stage.loose("steam_wave", player)
    end},
    {15, function() stage.loose("hall_wave", player) end},
  })
end

function vacuum_OnSignalIn(self, _, player, name)
  if name ~= "OnPressed" then return end
  vacuum = true
  stage.spend(self)
  stage.send("vacuum_pumps", "TurnOn")
  stage.send("vacuum_goal", "Use")
  pointOnward()
  stage.play({
    {1.5, function()
      stage.sound(self, "world/power_down.wav")
      stage.send("mains", "Hide")
      stage.tell("The pumps have tripped the lights.")
    end},
    {3, function()
      stage.send("emergency", "Show")
      stage.send("return_door", "Open")
      stage.loose("dark_wave", player)
    end},
    {25, function()
      stage.sound(self, "world/power_up.wav")
      stage.send("emergency", "Hide")
      stage.send("mains", "Show")
    end},
  })
end

local function openGate()
  stage.send("gate_notice", "Remove")
  stage.send("gate", "Open")
  stage.show("gate_lamp", stage.GREEN)
  stage.tell("Turbine 2 is on load.\nThe north gate is opening.")
  stage.objective("exit")
end

local function dropLoad(player)
  stage.send("crane_horn", "TurnOff")
  stage.send("load", "Use")
  stage.send("load_blast", "Use")
  stage.send("tremor", "Use")
  stage.loose("stowaway", player)
  stage.objective("fight")
end

function start_OnSignalIn(self, _, player, name)
  if name ~= "OnPressed" then return end
  if not (steam and vacuum) then
    stage.sound(self, "world/beep.wav")
    Game.CenterPrint(player, steam and "No vacuum: start the pumps at the condensers." or "No steam: fire the boilers.")
    return
  end
  stage.spend(self)
  stage.sound(self, "world/power_up.wav")
  stage.send("rotor2", "Accelerate")
  stage.send("whine2", "TurnOn")
  stage.send("beacon2", "Show")
  stage.send("start_goal", "Use")
  stage.show("gate_lamp", stage.AMBER)
  stage.tell("Turbine 2 is running up.")
  stage.play({
    {2, function()
      stage.send("crane_horn", "TurnOn")
      stage.tell("Something else has the crane.")
      stage.move("crane", {0, CRANE_RUN, 0}, 6, 1.5)
      stage.move("load", {0, CRANE_RUN, 0}, 6, 1.5)
    end},
    {8.5, function() stage.move("load", {0, CRANE_RUN, -LOAD_DROP}, 0.7) end},
    {9.3, function() dropLoad(player) end},
    {14, function() stage.loose("escort", player) end},
  })
end

function stowaway_OnSignalIn(_, _, _, name)
  if name == "OnKilled" then Timer.After(2, openGate) end
end
