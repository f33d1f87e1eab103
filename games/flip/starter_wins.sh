#!/bin/bash
# Prints how often the starter wins Flip with perfect play, by solving every opening.
# Usage: starter_wins.sh PROGRAM [DICE], where PROGRAM is gameframe and DICE is the dice a side (5).
set -euo pipefail
program=${1:?give the path of the gameframe program}
dice=${2:-5}

# Each pair of hands in which the first has the lower total.
awk -v dice="$dice" '
    function deal(hand, lowest, sum,    value) {
        if (length(hand) == dice) total[hand] = sum
        else for (value = lowest; value <= 6; ++value) deal(hand value, value, sum + value)
    }
    BEGIN {
        deal("", 1, 0)
        for (first in total) for (second in total) if (total[first] < total[second]) print first "/" second "/-/-/1"
    }' |
    "$program" solve flip --positions - |
    awk -F/ '
    # The number of rolls that give a sorted hand.
    function rolls_of(hand,    count, alike, i) {
        count = 1
        for (i = 1; i <= length(hand); ++i) {
            alike = i > 1 && substr(hand, i, 1) == substr(hand, i - 1, 1) ? alike + 1 : 1
            count = count * i / alike
        }
        return count
    }
    { rolls = rolls_of($1) * rolls_of($2); all += rolls; if (/: win/) won += rolls }
    END { if (all) printf "The starter wins %.0f of %.0f rolls (%.1f%%).\n", won, all, 100 * won / all }'
