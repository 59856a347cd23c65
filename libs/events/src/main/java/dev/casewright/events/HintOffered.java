package dev.casewright.events;

/**
 * A rule of the hint service holds that a player could use a hint.
 *
 * @param sequence the version of the board that the rule saw
 * @param misleading whether the hint would be a red herring, which the player must not be told
 */
public record HintOffered(String gameId, String offerId, long sequence, boolean misleading, String rule)
        implements Event {
    @Override
    public String key() {
        return gameId;
    }

    @Override
    public String occasion() {
        return offerId;
    }
}
