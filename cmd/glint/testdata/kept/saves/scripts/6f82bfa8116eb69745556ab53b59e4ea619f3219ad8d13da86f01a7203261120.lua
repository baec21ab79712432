local seen = { visits = 0 }
seen.self = seen

function OnClientEnterLevel()
  seen.visits = seen.visits + 1
  local visit = seen.visits
  Timer.After(1, function() print("visit " .. visit .. " of " .. seen.self.visits) end)
end
