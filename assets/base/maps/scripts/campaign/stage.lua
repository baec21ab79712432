-- What the campaign's levels stage their scenes with. Each function takes a targetname, and acts on all of that name.

local stage = {GREEN = 0, AMBER = 2, RED = 4} -- frames of station/signal_0

local all = Game.GetEntitiesForTargetName

function stage.tell(text)
  for _, player in ipairs(Game.GetEntitiesForClassName("player")) do Game.CenterPrint(player, text) end
end

function stage.send(name, signal)
  for _, entity in ipairs(all(name)) do Game.SignalOut(entity, nil, nil, signal) end
end

function stage.show(name, frame)
  for _, display in ipairs(all(name)) do display.state.frame = frame end
end

function stage.move(name, to, seconds, ease)
  for _, entity in ipairs(all(name)) do entity:MoveTo(to, seconds, ease) end
end

-- Game.UseTarget would print it as well.
function stage.objective(name) stage.send("objective_" .. name, "Use") end

function stage.sound(entity, path)
  Media.Sound(entity, SoundChannel.AUTO, Media.PrecacheSound(path), 1, SoundAttenuation.NONE)
end

-- Hidden monsters appear, and hunt a player: the one given, or the first if that has left the game.
function stage.loose(wave, player)
  if not (player and player.valid) then player = Game.GetEntitiesForClassName("player")[1] end
  for _, monster in ipairs(all(wave)) do
    Game.UseTarget(monster, nil, player)
    monster.state.event = EntityEvent.TELEPORT
  end
end

-- A switch has done its work: its lamp turns green, and the use key passes it over.
function stage.spend(switch)
  switch.useTargetFlags = EntityUseTargetFlags.DISABLED
  stage.show(switch.targetName .. "_lamp", stage.GREEN)
end

-- Plays a scene: a list of {seconds from now, function}.
function stage.play(cues)
  for _, cue in ipairs(cues) do Timer.After(cue[1], cue[2]) end
end

return stage
