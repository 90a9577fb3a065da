<!DOCTYPE configuration PUBLIC "-//mybatis.org//DTD Config 3.0//EN" "mybatis-3-config.dtd">
<configuration>
  <environments default="a">
    <environment id="a">
      <transactionManager type="JDBC"/>
      <dataSource type="POOLED">
        <property name="driver" value="org.h2.Driver"/>
        <property name="url" value="jdbc:h2:mem:a"/>
      </dataSource>
    </environment>
  </environments>
  <mappers><mapper resource="rows.xml"/></mappers>
</configuration>
