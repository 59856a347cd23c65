package dev.casewright.gateway.daily;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Names for leaderboards. One made from an id would betray it, and one that a player chose could give the answer. */
final class Pseudonyms {
    private static final List<String> COLOURS = List.of(
            "Amber", "Azure", "Cobalt", "Copper", "Coral", "Crimson", "Golden", "Indigo", "Ivory", "Jade", "Lilac",
            "Ochre", "Russet", "Saffron", "Silver", "Violet");
    private static final List<String> BIRDS = List.of(
            "Avocet", "Bittern", "Curlew", "Dipper", "Egret", "Gannet", "Heron", "Ibis", "Kestrel", "Lapwing", "Magpie",
            "Osprey", "Petrel", "Plover", "Puffin", "Siskin");

    private Pseudonyms() {}

    static String draw() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return COLOURS.get(random.nextInt(COLOURS.size())) + " " + BIRDS.get(random.nextInt(BIRDS.size())) + " "
                + random.nextInt(10, 100);
    }
}
