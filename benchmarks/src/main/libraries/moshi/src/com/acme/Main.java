package com.acme;

import com.squareup.moshi.FromJson;
import com.squareup.moshi.Json;
import com.squareup.moshi.JsonAdapter;
import com.squareup.moshi.Moshi;
import com.squareup.moshi.ToJson;
import com.squareup.moshi.Types;
import java.math.BigDecimal;
import java.util.List;

public class Main {
public enum Suit { HEARTS, SPADES }

public static class Card { Suit suit;

@Json(name = "face value") int rank;

BigDecimal stake; }

static class Amounts { @FromJson BigDecimal read(String text) { return new BigDecimal(text); }

@ToJson String write(BigDecimal amount) { return amount.toString(); } }

    public static void main(String[] args) throws Exception {
Moshi moshi = new Moshi.Builder().add(new Amounts()).build();
JsonAdapter<List<Card>> hands = moshi.adapter(Types.newParameterizedType(List.class, Card.class));
List<Card> hand = hands.fromJson("[{\"suit\":\"SPADES\",\"face value\":12,\"stake\":\"1.50\"}]");
System.out.println(hand.get(0).stake.add(BigDecimal.ONE) + " " + hands.indent("  ").toJson(hand));
System.out.println(moshi.adapter(Object.class).fromJson("{\"a\":[1,null,\"\\u00e9\"]}"));
try { hands.fromJson("[{\"suit\":\"CUPS\"}]"); } catch (RuntimeException e) { System.out.println(e.getMessage()); }
    }
}
