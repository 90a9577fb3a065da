<beans xmlns="http://www.springframework.org/schema/beans" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
       xsi:schemaLocation="http://www.springframework.org/schema/beans http://www.springframework.org/schema/beans/spring-beans.xsd">
  <bean id="clock" class="com.acme.Main.Clock"><property name="hour" value="4"/></bean>
  <bean class="com.acme.Main.Bell" factory-method="tuned" init-method="ring" destroy-method="rest">
    <constructor-arg value="#{clock.twice()}"/>
    <constructor-arg value="C"/>
  </bean>
</beans>
