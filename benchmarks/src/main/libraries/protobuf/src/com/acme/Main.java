package com.acme;

import com.google.protobuf.Any;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.ListValue;
import com.google.protobuf.Struct;
import com.google.protobuf.TextFormat;
import com.google.protobuf.Timestamp;
import com.google.protobuf.Value;

public class Main {

    public static void main(String[] args) throws Exception {
Struct order = Struct.newBuilder().putFields("item", Value.newBuilder().setStringValue("thé").build())
.putFields("sizes", Value.newBuilder().setListValue(ListValue.newBuilder().addValues(Value.newBuilder().setNumberValue(1.5))).build()).build();
System.out.println(Struct.parseFrom(order.toByteArray()).equals(order) + " " + order.getSerializedSize());
System.out.println(TextFormat.printer().printToString(DynamicMessage.parseFrom(Struct.getDescriptor(), order.toByteString())));
Any packed = Any.pack(TextFormat.parse("seconds: 99 nanos: 5", Timestamp.class));
System.out.println(packed.getTypeUrl() + " " + packed.unpack(Timestamp.class).getAllFields());
    }
}
