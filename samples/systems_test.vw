-1 | ubuntu get bash with get program set ntfs
1 | data not change data stash the remote my all windows
1 | cron working find with when registry open not make is
-1 | working change in linux how on user apt
-1 | error my using bash from cron grep error
-1 | using my linux sudo is program from working
-1 | on systemd kernel when on when chmod list the is
-1 | with command gcc kernel list all
1 | new open make change make ssh set error rebase windows
1 | tuple dll explorer data change command a exe callback a
-1 | file cron dom in windows a ssh not makefile error
1 | new with from registry path my data problem error file
-1 | how why apt does file
1 | command user not run merge my registry after explorer with when
-1 | find change from bash way
1 | explorer best winapi how list path get path visual from
1 | table all ntfs with user is
-1 | linux command when path in linux winapi bash my
1 | apt file powershell not registry why get from
1 | best make ajax when why batch path
1 | a virtualenv data new windows cmd program path
1 | set when on registry cmd registry user data exe list
-1 | user the column a data does set explorer grep
1 | error working get when dll why transaction new the windows all file
-1 | from new cannot make make is new linux
1 | is list windows make on not all postgres when list json find registry exe
-1 | ubuntu change run ubuntu data cannot to a node
-1 | find find file cron grep on best visual problem find ubuntu run with
-1 | push set way way bash set user cron repository kernel get all file
-1 | make not command user chmod best from path in
-1 | best error bash bash ssh kernel dom on working
1 | windows ntfs program open command msi to explorer using
-1 | data path a ubuntu ubuntu is data how way error
1 | with windows run does on best using find new the
-1 | bash chmod linux command using run a does pandas to command when
-1 | does after user bash change in a checkout problem list
-1 | problem find error open make set remote column change not my ubuntu
-1 | sudo make bash user not working after bash is cannot using
1 | windows not with why sql new studio
-1 | list new grep new apt why file when set
-1 | in path list does when using grep linux why find
-1 | ubuntu is all to command problem on find new linux
-1 | data sudo find linux cannot using
-1 | does apt on way why with get linux linux find using
-1 | does is with linux way kernel ubuntu not registry
1 | change explorer checkout new registry working cannot does make using on cmd
1 | django best file sql after does a explorer cannot windows batch
-1 | on kernel after command user
1 | cannot run how msi my path on
-1 | make make traceback new bash why best
-1 | change chmod to makefile way bash program gcc using how
-1 | grep way set way file using bash
1 | not not how browser is file the exe new working powershell
1 | explorer dll the way problem query open set
1 | best data working commit git the windows error
1 | a cannot run explorer make find error working
1 | all to error windows set django ntfs my way run why linux my powershell
1 | when on in is on new winapi get why
-1 | using from my in linux sudo
-1 | working linux find makefile set ubuntu working python set not cannot
-1 | not bash is does find cannot ubuntu event why best branch is command
-1 | find new open chmod list set
-1 | new data does user from sql from best find linux user
-1 | ssh in how why linux list in
1 | json dll the exe is my problem django on
-1 | a is ssh after the way is command why
1 | linux merge problem is from find using how dll
1 | virtualenv problem after how winapi studio file
-1 | problem bash way file chmod sudo user
1 | not ntfs new way why run windows way data file cron get
1 | dll way ntfs in path registry on git way
1 | make get open run my using registry index query how registry ntfs
1 | file to does why studio find file
-1 | user way set program best to why grep my cron
1 | error get how with git dll change path on chmod the problem
1 | in is change error the data windows virtualenv windows change powershell all
-1 | when bash not why powershell how user
-1 | run push batch all from does program new how kernel why change bash
-1 | change makefile find linux best on data command get new
-1 | problem using bash list make new batch file does ssh bash after on
1 | a is command studio open
-1 | pip run problem file rebase bash the my run problem set the
-1 | linux linux why table cannot a chmod my
1 | path how is tuple program windows sudo studio
1 | powershell make file ntfs program the my problem in file
1 | why npm data change registry winapi file program in when after in windows
1 | dll is error best open powershell
1 | way run msi new dll in my
1 | windows make the file change all
-1 | working grep my set set command program run bash after
-1 | in list open ssh all apt open file
1 | batch set why windows ajax batch why the
-1 | after not chmod to cannot merge ubuntu why way repository
1 | after explorer command exe new file
1 | dll error error how to new windows windows json when make
1 | on batch problem dll to get find
-1 | kernel when bash a remote with kernel winapi does
-1 | error file my new program not get linux how new
1 | error how windows set the
1 | dll command change open working msi pandas set windows on
-1 | make bash table from change working using when grep
1 | on exe set does change
1 | visual how dll my path pip list exe to
-1 | flask my program open linux is make ubuntu working list my set
1 | find list after when on is batch not set exe dll list sql
1 | does ntfs on command data after msi studio program using cannot is
-1 | open working problem in in apt when merge studio how linux linux on
1 | linux get with data dll way all make change
1 | exe way how a clone windows path
1 | dll table command to batch chmod the to set
-1 | set in new working traceback chmod new
-1 | get with run ubuntu linux set error list sudo cron
-1 | path how list on is when ubuntu change working explorer
-1 | ubuntu best does is all
-1 | all linux git after does error the open change
1 | windows to problem flask in working cannot how set data way batch
-1 | error ubuntu javascript ubuntu get not numpy cannot find makefile after my set
-1 | command grep change using the why kernel
-1 | ubuntu run on to query why visual new list the why problem
1 | best get explorer my is path dll
-1 | cron python does ubuntu how apt working get all error how all
-1 | run program flask to working new linux linux get way
-1 | make command is branch flask with problem chmod
-1 | rebase run open user diff problem gcc grep my
1 | tuple does user windows stash path set find not windows batch does
1 | open open registry powershell new dll why explorer run
1 | winapi working using dll way powershell new
-1 | makefile new data remote path the set file to
1 | kernel find run ntfs best user open problem numpy ntfs windows when with in
1 | set open get set data working does batch does winapi
1 | the using cannot registry why when all cannot windows callback working powershell
-1 | error path in data linux sudo all with
-1 | get not file when in cannot data find linux ubuntu
-1 | does after set way grep systemd in run in command linux
-1 | file join all linux when cannot my why path numpy
-1 | kernel open get visual makefile run my change
-1 | list why linux linux ubuntu to problem error
-1 | transaction on command on kernel list why from dom bash
1 | windows path winapi my make on studio user program push after
-1 | to grep postgres why systemd best not
1 | all file cannot user windows windows winapi how file
-1 | program all linux working ubuntu run change
1 | batch windows json how from how is data
-1 | bash linux new ubuntu kernel not my with make
-1 | in my with in with kernel not all chmod cron from list select callback
-1 | is after new way list find error systemd file
-1 | cron does the new a make using program
1 | run working why registry list command program get make
1 | powershell data why not from
-1 | change list gcc not not path linux run sudo from from new
1 | msi tuple run the is explorer dll using list new the open
1 | on my after command the registry working registry
1 | why in winapi how error get path explorer using
1 | command linux studio best winapi from windows does
-1 | list with run using in my sudo
1 | gcc exe merge problem to dll problem cannot make from
-1 | ubuntu working ssh react to make why my open react get way linux how
1 | from not cmd with to error windows windows
-1 | new file best why program cron program to
1 | data a repository a windows cmd using my problem
1 | new error on to windows list the decorator
-1 | path my list does error why gcc apt data a command powershell
1 | best when open cmd why dll how make does file
-1 | bash make way set on get json way get on merge sudo
-1 | to get find problem is pip new on linux rebase linux the
1 | list dll does on make set data event problem not when
-1 | schema why all to get does linux linux program when file
-1 | cannot change ubuntu when after row my best file gcc all run sudo
-1 | set apt jquery how get working list why
1 | to batch my file command query change exe explorer from when new tuple
-1 | not set not with linux clone chmod ubuntu
1 | winapi get data windows why using when on
1 | new all when ubuntu windows after set when from with new
1 | best on ntfs list studio file from open
1 | working file schema exe the user with error mysql how in my
1 | select new best with get way cmd data a working using powershell
1 | how find run open set new user when windows msi batch windows
1 | error list when open is working data registry registry when windows my
-1 | run data cron a python git way find
-1 | with to from bash my to grep
1 | using branch make not set new dll best
1 | with diff data problem all is working why exe
-1 | with tuple problem sudo run data error problem file
1 | dll powershell change windows cannot to commit to user to
1 | set change error windows working exe make merge working run
1 | branch best on problem find diff using powershell when my powershell user
-1 | gcc open traceback using does command linux bash
1 | open my set how when cmd file explorer my
-1 | data ssh my kernel after ubuntu callback numpy get run make how a new
-1 | command run mysql path sudo make change all
-1 | on all row bash when pandas sudo not best to set command
1 | exe windows not my the get get when after
1 | dll new my my path npm data using path make
1 | data stash registry in on way is get after cannot a node
1 | with get in the registry batch change cannot all best list
-1 | how push make problem grep get set cron after linux user change
1 | windows not make program kernel makefile make
-1 | linux with command does change after user why best sudo
1 | to command on way schema exe set how registry cannot get does
-1 | when open linux sudo why a problem command run path my
