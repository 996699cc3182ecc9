# lichess-bot's configuration for Vivace. Its own config.yml.default lists every other setting.

token: ""                     # Or set LICHESS_BOT_TOKEN, which keeps the token out of this file.
url: "https://lichess.org/"

engine:
  dir: "./engines/"
  name: "vivace"              # "vivace.exe" on Windows.
  protocol: "uci"
  ponder: true

  uci_options:
    Threads: 1                # For each game. Use at most your cores divided by challenge.concurrency.
    Hash: 256                 # Megabytes of memory for each game.
    Move Overhead: 100        # Milliseconds allowed for lag on each move. Raise it if the bot loses on time.
    OwnBook: true             # Varies the openings with the built-in book.
    UCI_ShowWDL: true         # Puts the winning chances in the reply to !eval.
    Explain: true             # Puts the main idea of the bot's last move in the reply to !eval.
    # SyzygyPath: "./syzygy/"
    # Match Opponent: true    # Plays at each opponent's rating. See challenge.modes and challenge_mode below.
    # Human Pace: true        # Takes time over its moves when it plays at a rating.

  draw_or_resign:
    resign_enabled: false
    offer_draw_enabled: true
    offer_draw_score: 0
    offer_draw_moves: 10
    offer_draw_pieces: 10

abort_time: 30
move_overhead: 2000           # Milliseconds that lichess-bot holds back from the engine's clock.
quit_after_all_games_finish: true
pgn_directory: "games"

challenge:
  concurrency: 1
  accept_bot: true
  min_base: 60
  max_base: 1800
  max_increment: 20
  variants: [standard, chess960, fromPosition]
  time_controls: [bullet, blitz, rapid, classical]
  modes: [casual, rated]      # The challenges that it accepts. With Match Opponent, keep only casual.

greeting:
  hello: "Hi, I'm {me}, running Vivace. Good luck!"
  goodbye: "Good game!"
  hello_spectators: "I'm {me}, running Vivace. Type !eval to see what I think, and why."
  goodbye_spectators: "Thanks for watching!"

matchmaking:
  allow_matchmaking: false    # If true, it challenges another bot after 30 idle minutes.
  # challenge_mode: "casual"  # Set this with Match Opponent. The default, "random", sends rated challenges too.
  challenge_variant: "standard"
  challenge_initial_time: [60, 180]
  challenge_increment: [1, 2]
  opponent_rating_difference: 300
