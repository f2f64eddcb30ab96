-- For wrk: sends each line of a file (game id, token, word) once, and says how long that took.
local ffi = require("ffi")
ffi.cdef([[
  typedef struct { long seconds; long microseconds; } moment;
  int gettimeofday(moment *now, void *zone);
]])

local function now()
  local moment = ffi.new("moment")
  ffi.C.gettimeofday(moment, nil)
  return tonumber(moment.seconds) + tonumber(moment.microseconds) / 1e6
end

local requests, sent, answered, refused, started, wanted = {}, 0, 0, 0, nil, 0

function init(arguments)
  wanted = tonumber(arguments[2])
  for line in io.lines(arguments[1]) do
    local game, token, word = line:match("(%S+) (%S+) (%S+)")
    local headers = { ["Authorization"] = "Bearer " .. token, ["Content-Type"] = "application/json" }
    local path = "/api/v1/wordle/games/" .. game .. "/guesses"
    table.insert(requests, wrk.format("POST", path, headers, '{"word": "' .. word .. '"}'))
  end
end

function request()
  sent = sent + 1
  started = started or now()
  -- wrk asks for one request before it begins, and does not send it.
  return requests[math.max(1, math.min(sent - 1, #requests))]
end

function response(status)
  answered = answered + 1
  if status ~= 200 then
    refused = refused + 1
  end
  if answered == wanted then
    print(string.format("RESULT %f %d", now() - started, refused))
    os.exit(0)
  end
end
