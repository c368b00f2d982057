# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_flood_global_optspecs
    string join \n text gui= graphics h/help V/version
end

function __fish_flood_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_flood_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_flood_using_subcommand
    set -l cmd (__fish_flood_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c flood -n "__fish_flood_needs_command" -l gui -d 'Open the window, and ignore standard input. Deck files, lists of pairs and photos are dealt in Concentration' -r -F
complete -c flood -n "__fish_flood_needs_command" -l text -d 'Play on standard input and output'
complete -c flood -n "__fish_flood_needs_command" -l graphics -d 'Play as text, with the board mirrored in a plain window (also -graphics)'
complete -c flood -n "__fish_flood_needs_command" -s h -l help -d 'Print help'
complete -c flood -n "__fish_flood_needs_command" -s V -l version -d 'Print version'
complete -c flood -n "__fish_flood_needs_command" -f -a "solve" -d 'Print the shortest solution of each Flood It board'
complete -c flood -n "__fish_flood_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c flood -n "__fish_flood_using_subcommand solve" -l format -d 'How the boards are written [default: told from each file\'s first lines]' -r -f -a "lines\t''
grid\t''
sized\t''"
complete -c flood -n "__fish_flood_using_subcommand solve" -l start -d 'Where the flood starts: top-left, top-right, bottom-left, bottom-right, center, ROW,COL from 0, or choose for the best of all' -r
complete -c flood -n "__fish_flood_using_subcommand solve" -l memory -d 'The memory for the whole program; a hard board is slower in less [default: 192 a thread, at most 2048]' -r
complete -c flood -n "__fish_flood_using_subcommand solve" -l threads -d 'How many threads share the boards; idle ones join a hard board [default: all cores]' -r
complete -c flood -n "__fish_flood_using_subcommand solve" -l time-limit -d 'The time after which a board gets the best solution found' -r
complete -c flood -n "__fish_flood_using_subcommand solve" -l fast -d 'Find a good solution, and skip the proof'
complete -c flood -n "__fish_flood_using_subcommand solve" -s h -l help -d 'Print help'
complete -c flood -n "__fish_flood_using_subcommand help; and not __fish_seen_subcommand_from solve help" -f -a "solve" -d 'Print the shortest solution of each Flood It board'
complete -c flood -n "__fish_flood_using_subcommand help; and not __fish_seen_subcommand_from solve help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
